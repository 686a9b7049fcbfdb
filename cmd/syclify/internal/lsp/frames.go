package lsp

import (
	"bufio"
	"bytes"
	"io"
	"strconv"
	"strings"

	"go.lsp.dev/jsonrpc2"
)

// readFrame returns the next message's body. The library's reader cannot find the next frame after a bad header,
// whose body then runs into the following line; this one takes a length from the end of any line.
func readFrame(in *bufio.Reader) ([]byte, error) {
	const field = "content-length:"
	length := int64(-1)
	for started := false; ; started = true {
		line, err := in.ReadString('\n')
		if err != nil {
			return nil, err
		}
		line = strings.ToLower(strings.TrimSpace(line))
		if i := strings.LastIndex(line, field); i >= 0 {
			length, _ = strconv.ParseInt(strings.TrimSpace(line[i+len(field):]), 10, 32)
		} else if line == "" && started {
			break
		}
	}
	if length <= 0 || length > longestMessage {
		return nil, jsonrpc2.ErrInvalidHeader
	}
	var body bytes.Buffer
	_, err := io.CopyN(&body, in, length)
	return body.Bytes(), err
}

const longestMessage = 1 << 29
