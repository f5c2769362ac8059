//go:build (amd64 || arm64) && !purego

package vector

import "sync/atomic"

// Prefetch starts to load a word into the cache.
//
//go:noescape
func Prefetch(word *atomic.Uint64)
