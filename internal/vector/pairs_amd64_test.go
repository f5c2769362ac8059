//go:build !purego

package vector

import "unsafe"

func init() {
	if hasBMI {
		listKernels["BMI"] = func(dst []uint16, p *Pairs) int {
			if len(dst) > mostForBMI {
				return listGo(dst, p)
			}
			return listBMI(unsafe.SliceData(dst), p)
		}
	}
}
