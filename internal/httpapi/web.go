package httpapi

func (s *server) webRoutes() {}
