module github.com/chess/chess/bench

go 1.23

require (
	github.com/corentings/chess/v2 v2.3.2
	github.com/chess/chess v0.0.0
)

require (
	github.com/ajstarks/svgo v0.0.0-20211024235047-1546f124cd8b // indirect
	go.yaml.in/yaml/v3 v3.0.6 // indirect
	golang.org/x/exp v0.0.0-20250128182459-e0ece0dbea4c // indirect
	golang.org/x/image v0.24.0 // indirect
	golang.org/x/sys v0.30.0 // indirect
)

replace github.com/chess/chess => ../
