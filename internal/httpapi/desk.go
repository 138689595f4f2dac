package httpapi

func (s *server) deskRoutes() {}
