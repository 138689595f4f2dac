// Package engine is the rules of Contig: boards, equations, turns, challenges,
// the variants and the solver.
//
// A game is its log. The Read methods of [Game] turn what a scorekeeper entered
// into an [Event], or refuse it; [Replay] turns the events into the score. An
// event holds the parsed move, so a change to the equation reader cannot change
// an old score.
//
// The package is pure. It knows nothing of clocks, chance, storage or HTTP.
// Seats, turns, rows and columns count from 1.
package engine
