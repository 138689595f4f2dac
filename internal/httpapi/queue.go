package httpapi

import (
	"context"

	"contig/internal/tools/problem"
)

// queue lets a few large jobs work at once, so that the others cost only the megabyte
// that they have sent. A job waits once its body has arrived, and leaves before its
// reply is sent, so a slow network keeps nobody else waiting.
type queue chan struct{}

// queues are apart so that a minute's archive never holds up a sign-up sheet.
type queues struct{ json, files, archives, downloads queue }

func newQueues() *queues {
	return &queues{json: make(queue, 2), files: make(queue, 2), archives: make(queue, 1), downloads: make(queue, 2)}
}

func (q queue) enter(ctx context.Context) error {
	select {
	case q <- struct{}{}:
		return nil
	case <-ctx.Done():
		return problem.TryAgain.Errorf("The server is busy with other large files. Try again in a moment.")
	}
}

func (q queue) leave() { <-q }

// wait takes a place in a queue until the request's handler ends.
func (r *request) wait(q queue) error {
	err := q.enter(r)
	if err == nil {
		r.atEnd = append(r.atEnd, q.leave)
	}
	return err
}

// end gives back what the request has held.
func (r *request) end() {
	for _, giveBack := range r.atEnd {
		giveBack()
	}
	r.atEnd = nil
}
