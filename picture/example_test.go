package picture_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"image/png"
	"log"
	"time"

	"github.com/chess/chess"
	"github.com/chess/chess/picture"
)

func ExamplePNG() {
	var file bytes.Buffer
	if err := picture.PNG(&file, chess.Diagram{Position: chess.StartPosition(), SquareSize: 60}); err != nil {
		log.Fatal(err)
	}
	config, err := png.DecodeConfig(&file)
	fmt.Println(config.Width, config.Height, err)
	// Output: 480 480 <nil>
}

func ExampleImage() {
	knight, err := chess.ParseSetup("8/8/8/8/3N4/8/8/8")
	if err != nil {
		log.Fatal(err)
	}
	img, err := picture.Image(chess.Diagram{Setup: &knight})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(img.Bounds())
	// Output: (0,0)-(384,384)
}

func ExampleGIF() {
	game, err := chess.ParsePGN("1. f3 e5 2. g4 Qh4# 0-1")
	if err != nil {
		log.Fatal(err)
	}
	frames := []chess.Diagram{{Position: chess.StartPosition()}}
	for step := range game.WalkMainLine() {
		frames = append(frames, chess.Diagram{Position: step.To, LastMove: step.Move})
	}
	var file bytes.Buffer
	if err := picture.GIF(&file, frames, time.Second/2); err != nil {
		log.Fatal(err)
	}
	animation, err := gif.DecodeAll(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(animation.Image), "frames; hundredths of a second:", animation.Delay)
	// Output: 5 frames; hundredths of a second: [50 50 50 50 50]
}
