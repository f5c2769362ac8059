// Command train fits Master's network to the files of samples that it is given.
package main

import (
	"encoding/binary"
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/chess/chess/internal/training"
)

var (
	path      = flag.String("out", "internal/nnue/weights.bin", "the `file` to write")
	epochs    = flag.Int("epochs", 12, "passes over the samples")
	firstRate = flag.Float64("rate", 0.002, "the first learning rate, which falls along a cosine")
	decay     = flag.Float64("decay", 0.7, "weight decay")
	hindsight = flag.Float64("hindsight", 0.5, "how much of the target is how the game went on, and not the score")
	lambda    = flag.Float64("lambda", 0.85, "how far hindsight looks, from 0 (the next score) to 1 (the result)")
)

const batchSize = 8192

func main() {
	flag.Parse()
	samples := readSamples(flag.Args())
	if len(samples) < 2*batchSize {
		log.Fatal("usage: train [flags] FILE..., with at least 16,384 samples")
	}
	training.AddHindsight(samples, *hindsight, *lambda)
	// The last games are held out whole, since a game's positions resemble each other.
	cut := len(samples) - len(samples)/25
	network := train(samples[:cut], samples[cut:]).quantised()
	data, err := binary.Append(nil, binary.LittleEndian, network)
	if err == nil {
		err = os.WriteFile(*path, data, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func readSamples(paths []string) (samples []training.Sample) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		for size := len(training.Sample{}); len(data) >= size; data = data[size:] {
			samples = append(samples, training.Sample(data))
		}
	}
	return samples
}

func train(samples, heldOut []training.Sample) model {
	random := rand.New(rand.NewPCG(1, 1))
	m, optimiser := newModel(), newOptimiser(random)
	optimiser.assemble(m)
	gradients := make([]model, runtime.GOMAXPROCS(0))
	for i := range gradients {
		gradients[i] = newModel()
	}
	step, steps := 0.0, float64(*epochs*(len(samples)/batchSize+1))
	for epoch := range *epochs {
		random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		loss := 0.0
		for batch := range slices.Chunk(samples, batchSize) {
			loss += m.learnAll(batch, gradients)
			step++
			rate := *firstRate * min(step/200, 1) * (0.505 + 0.495*math.Cos(math.Pi*step/steps))
			optimiser.step(gradients, float32(rate), float32(*decay))
			optimiser.assemble(m)
		}
		heldOutLoss := m.learnAll(heldOut, make([]model, len(gradients)))
		log.Printf("epoch %d: loss %.6f, held out %.6f", epoch+1, loss/float64(len(samples)), heldOutLoss/float64(len(heldOut)))
	}
	return m
}

// learnAll shares the samples among as many goroutines as there are gradients,
// and returns the total loss.
func (m model) learnAll(samples []training.Sample, gradients []model) (loss float64) {
	losses := make([]float64, len(gradients))
	var workers sync.WaitGroup
	for w, gradient := range gradients {
		workers.Add(1)
		go func() {
			defer workers.Done()
			sum := 0.0
			for i := w; i < len(samples); i += len(gradients) {
				sum += float64(m.learn(&samples[i], gradient))
			}
			losses[w] = sum
		}()
	}
	workers.Wait()
	for _, sum := range losses {
		loss += sum
	}
	return loss
}
