package epd_test

import (
	"fmt"
	"strings"

	"github.com/chess/chess/epd"
)

func ExampleParse() {
	r, _ := epd.Parse(`6k1/5ppp/8/8/8/8/8/3R2K1 w - - bm Rd8!; c0 "mate; at once"`)
	fmt.Println(r.Best)
	fmt.Println(r.Operands("c0"))
	r.ID = "back rank"
	fmt.Println(r)
	// Output:
	// [d1d8]
	// [mate; at once] true
	// 6k1/5ppp/8/8/8/8/8/3R2K1 w - - bm Rd8#; c0 "mate; at once"; id "back rank";
}

func ExampleReader() {
	r := epd.NewReader(strings.NewReader(`4k3/8/8/8/8/8/8/4K2R w K - hmvc many;
4k3/8/8/8/8/8/8/4K2R w K - bm 0-0;`))
	for record, err := range r.All() {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(r.Line(), record.Best)
	}
	// Output:
	// line 1: hmvc: syntax error: "many" is not a number from 0 up
	// 2 [e1g1]
}

func ExampleReadPerft() {
	cases, _ := epd.ReadPerft(strings.NewReader("4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66"))
	for _, count := range cases[0].Counts {
		fmt.Println(count.Nodes, cases[0].Position.Perft(count.Depth))
	}
	// Output:
	// 15 15
	// 66 66
}
