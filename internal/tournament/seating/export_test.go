package seating

// Backtrack runs the complete search by itself. Plan reaches it too seldom for
// a test of Plan to check it. finished is false if it ran out of steps.
func Backtrack(req Request) (rounds []Round, found, finished bool) {
	p := newPool(req)
	b := p.newBacktracker()
	found = b.seatRest()
	return p.publish(b.tables, req.Upcoming), found, b.steps <= exactSteps
}
