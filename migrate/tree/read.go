package tree

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
	"unsafe"

	"syclify/migrate/syntax"
)

// Open opens a regular file. Without the flag, package os makes four more system calls to set and clear it.
func Open(file string, flags int, mode fs.FileMode) (*os.File, error) {
	return os.OpenFile(file, flags|syscall.O_NONBLOCK, mode)
}

// ReadText reads a regular file, unless it is past the limit on size.
func ReadText(file string) (string, error) {
	f, err := Open(file, os.O_RDONLY, 0)
	if err != nil {
		return "", err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return "", err
	}
	if info.Size() > syntax.MaxFileSize {
		return "", tooLarge(file, syntax.MaxFileSize)
	}
	return ReadSized(f, info.Size())
}

// ReadSettings reads a configuration or a rule file, which may be a pipe. YAML takes a hundred times its size to parse.
func ReadSettings(file string) ([]byte, error) {
	const largest = 4 << 20
	f, err := os.Open(file)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, largest+1))
	if len(data) > largest {
		return nil, tooLarge(file, largest)
	}
	return data, err
}

func tooLarge(file string, limit int) error {
	return &fs.PathError{Op: "read", Path: file, Err: fmt.Errorf("it is larger than the limit of %d MiB", limit>>20)}
}

// ReadSized reads up to size bytes, with no copy.
func ReadSized(from io.Reader, size int64) (string, error) {
	data := make([]byte, size)
	n, err := io.ReadFull(from, data)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return unsafe.String(unsafe.SliceData(data), n), err // nothing else holds the bytes
}
