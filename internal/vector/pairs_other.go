//go:build !amd64 || purego

package vector

// List writes each pair as origin<<6 | target and returns their number:
// ByOrigin first, then ByStep, each in rising order. dst must hold them all.
func List[T ~uint16](dst []T, p *Pairs) int { return listGo(dst, p) }
