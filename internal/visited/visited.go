// Package visited is a set for keys that come with a good hash of their own.
package visited

// A Set compares the keys themselves, so a collision of hashes does no harm.
// The zero value is empty.
type Set[K comparable] struct {
	keys  []K
	slots []slot // a power of two, and at most half full
}

type slot struct {
	hash uint32
	key  int32 // counted from 1
}

// Add reports whether the key is new.
func (s *Set[K]) Add(hash uint64, key K) bool {
	if 2*len(s.keys) >= len(s.slots) {
		s.grow()
	}
	for i := int(uint32(hash) >> 1); ; i++ {
		switch found := &s.slots[i&(len(s.slots)-1)]; {
		case found.key == 0:
			s.keys = append(s.keys, key)
			*found = slot{uint32(hash), int32(len(s.keys))}
			return true
		case found.hash == uint32(hash) && s.keys[found.key-1] == key:
			return false
		}
	}
}

func (s *Set[K]) grow() {
	old := s.slots
	s.slots = make([]slot, max(4*len(old), 64))
	s.keys = append(make([]K, 0, len(s.slots)/2), s.keys...)
	for _, moved := range old {
		if moved.key == 0 {
			continue
		}
		i := int(moved.hash >> 1)
		for s.slots[i&(len(s.slots)-1)].key != 0 {
			i++
		}
		s.slots[i&(len(s.slots)-1)] = moved
	}
}
