package study_test

import (
	"context"
	"fmt"
	"log"

	"github.com/chess/chess"
	"github.com/chess/chess/study"
)

func ExampleReview() {
	g, err := chess.ParsePGN("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0")
	if err != nil {
		log.Fatal(err)
	}
	engine := chess.Searcher{Level: chess.Master, Nodes: 20_000} // nil looks deeper
	report, err := study.Review(context.Background(), engine, g)
	if err != nil {
		log.Fatal(err)
	}
	for _, m := range report.Moves {
		if m.Judgement >= study.Mistake {
			fmt.Println(m.Position.SAN(m.Move), "is a", m.Judgement, "that scores", m.After)
		}
	}
	white, _ := report.Accuracy(chess.White)
	black, _ := report.Accuracy(chess.Black)
	fmt.Println("White was more accurate:", white > black)
	// Output:
	// Nf6 is a blunder that scores #-1
	// White was more accurate: true
}

func ExampleReport_Annotate() {
	g, err := chess.ParsePGN(`[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"] 1. Qf7 1/2-1/2`)
	if err != nil {
		log.Fatal(err)
	}
	report, err := study.Review(context.Background(), nil, g)
	if err != nil {
		log.Fatal(err)
	}
	if err := report.Annotate(g); err != nil {
		log.Fatal(err)
	}
	printMoves(g)
	// Output:
	// 1. Qf7 $4 {[%eval 0.00]} (1. Qf8#) 1/2-1/2
}
