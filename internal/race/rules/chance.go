package rules

// A seed gives one independent stream for each use.
const (
	questionStream = iota + 1
	specialStream
	dieStream
)

// chance is the nth number below limit in one of a seed's streams. It is
// SplitMix64, spelled out here because math/rand does not promise the same
// shuffle in every Go release, and a stored race depends on it.
func chance(seed int64, stream, n, limit int) int {
	const step = 0x9e3779b97f4a7c15
	origin := scramble(uint64(seed) + uint64(stream)*step)
	return int(scramble(origin+uint64(n+1)*step) % uint64(limit))
}

func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// pack is cards, from the top down, as places in a Setup's list.
type pack []int

func shuffled(seed int64, stream, size int) pack {
	cards := make(pack, size)
	for i := range cards {
		j := chance(seed, stream, i, i+1)
		cards[i] = cards[j]
		cards[j] = i
	}
	return cards
}

func (p *pack) draw() int {
	card := (*p)[0]
	*p = (*p)[1:]
	return card
}

func (p *pack) putUnder(card int) { *p = append(*p, card) }
