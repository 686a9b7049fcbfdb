.PHONY: build toolchain env test test-go generate lint dist

build:
	CGO_ENABLED=0 go build -trimpath -o bin/syclify ./cmd/syclify

toolchain:
	@scripts/toolchain install

env:
	@scripts/toolchain env

test-go:
	go test ./...

test:
	@scripts/test

generate:
	go generate ./...

lint:
	@scripts/lint

dist:
	@scripts/dist
