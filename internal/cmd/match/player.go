package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/chess/chess"
	"github.com/chess/chess/uci"
)

// A player is one side of a match. Its engine is kept from game to game.
type player struct {
	spec    string
	command []string
	options [][2]string // names and values
	limits  uci.Limits
	engine  *uci.Engine // nil before the first game and after a fault
}

// parsePlayer takes "command arguments,Option=value,depth=8,nodes=25000,movetime=50ms".
func parsePlayer(spec string) (player, error) {
	parts := strings.Split(spec, ",")
	p := player{spec: spec, command: strings.Fields(parts[0])}
	if len(p.command) == 0 {
		return p, errors.New("an engine has no command")
	}
	for _, part := range parts[1:] {
		name, value, _ := strings.Cut(part, "=")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		var err error
		switch name { // in lower case only, since an engine may have an option Depth
		case "depth":
			p.limits.Depth, err = strconv.Atoi(value)
		case "nodes":
			p.limits.Nodes, err = strconv.ParseUint(value, 10, 64)
		case "movetime":
			p.limits.MoveTime, err = time.ParseDuration(value)
		default:
			p.options = append(p.options, [2]string{name, value})
		}
		if err != nil || p.limits.Depth < 0 || p.limits.MoveTime < 0 {
			return p, fmt.Errorf("%q is not a limit such as depth=8, nodes=25000 or movetime=50ms", part)
		}
	}
	return p, nil
}

func (p *player) hasLimit() bool {
	return p.limits.Depth > 0 || p.limits.Nodes > 0 || p.limits.MoveTime > 0
}

// start runs the engine, unless it is running.
func (p *player) start(ctx context.Context) (err error) {
	if p.engine != nil {
		return nil
	}
	p.engine, err = uci.Start(ctx, p.command[0], p.command[1:]...)
	for i := 0; i < len(p.options) && err == nil; i++ {
		err = p.engine.SetOption(ctx, p.options[i][0], p.options[i][1])
	}
	return err
}

func (p *player) close() {
	p.engine.Close()
	p.engine = nil
}

// search keeps to the player's own limits as well as the game's clocks.
func (p *player) search(ctx context.Context, game *chess.Game) (chess.SearchResult, error) {
	p.engine.Limits = p.limits
	turn := game.Position().Turn()
	if own, ok := game.Clock(turn); ok {
		other, _ := game.Clock(turn.Other())
		p.engine.Limits.Clock, p.engine.Limits.OpponentClock = &own, &other
	}
	return p.engine.SearchGame(ctx, game)
}
