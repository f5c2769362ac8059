package picture

import (
	"strings"
	"sync"
)

const maxCacheBytes = 16 << 20

// A spriteKey is the text of an SVG element, and its pixels per unit.
type spriteKey struct {
	element string
	scale   float64
}

// A spriteCache keeps sprites, which are only to be read. When it is full it
// starts again, since the few that matter are soon back.
type spriteCache struct {
	mu      sync.Mutex
	sprites map[spriteKey]sprite
	bytes   int
}

var cache spriteCache

// sprite returns an element's sprite, and draws it if need be.
func (c *spriteCache) sprite(key spriteKey) (sprite, error) {
	c.mu.Lock()
	s, found := c.sprites[key]
	c.mu.Unlock()
	if found {
		return s, nil
	}
	s, err := rasterise(key.element, key.scale)
	if err == nil {
		c.add(key, s)
	}
	return s, err
}

func (c *spriteCache) add(key spriteKey, s sprite) {
	const runBytes, entryBytes = 16, 128
	bytes := entryBytes + len(key.element) + runBytes*cap(s)
	if bytes > maxCacheBytes {
		return
	}
	key.element = strings.Clone(key.element) // or it would keep its whole document alive
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.sprites == nil || c.bytes+bytes > maxCacheBytes {
		c.sprites, c.bytes = map[spriteKey]sprite{}, 0
	}
	c.sprites[key] = s
	c.bytes += bytes
}
