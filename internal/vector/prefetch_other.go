//go:build !(amd64 || arm64) || purego

package vector

import "sync/atomic"

// Prefetch is only a hint, which Go has no way to give.
func Prefetch(*atomic.Uint64) {}
