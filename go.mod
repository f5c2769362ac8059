module github.com/chess/chess

go 1.23

require (
	github.com/stretchr/testify v1.12.1
	golang.org/x/image v0.24.0
	golang.org/x/sys v0.30.0
)

require go.yaml.in/yaml/v3 v3.0.5 // indirect
