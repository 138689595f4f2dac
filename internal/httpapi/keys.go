package httpapi

import "contig/internal/access"

func (s *server) keyRoutes() {
	const tag = "Accounts"
	send(s, route{
		at: "POST /api-keys", id: "createApiKey", tag: tag, creates: true, summary: "Make an API key",
		about:   "Its token acts as your account until the key is revoked, and is shown only in this reply. A key cannot make keys, or change a password or an account.",
		example: `{"name": "Results on our website", "read_only": true}`,
	}, func(r *request, _ *noParams, in access.NewAPIKey) (access.CreatedAPIKey, error) {
		return s.Access.CreateKey(r, r.caller, in)
	})

	get(s, route{
		at: "GET /api-keys", id: "listApiKeys", tag: tag, summary: "List your API keys", about: "Oldest first, without their tokens.",
	}, func(r *request, _ *noParams) (List[access.APIKey], error) {
		return list(s.Access.Keys(r, r.caller))
	})

	act(s, s.operation(route{
		at: "DELETE /api-keys/{id}", id: "revokeApiKey", tag: tag, summary: "Revoke an API key",
		about: "Its token stops working at once, on every server, and its event streams end.",
	}), func(r *request, p *idParam) error {
		account, err := s.Access.RevokeKey(r, r.caller, p.ID)
		return s.recheckStreams(account, err)
	})
}
