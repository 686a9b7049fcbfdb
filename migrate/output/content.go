package output

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"syscall"

	"github.com/cespare/xxhash/v2"

	"syclify/migrate/tree"
)

// largestCopy is the size above which a copied file is taken for data: it is streamed, and not merged by lines.
const largestCopy = 1 << 20

// content is a file or a symbolic link, generated or on disk. A nil content is a path that does not exist.
type content struct {
	mode fs.FileMode
	// text is a file's bytes or a link's target. A large file has its path in stream instead.
	text, stream string
	digest       string
}

func newContent(text string, mode fs.FileMode) *content {
	digest := fmt.Sprintf("%016x", xxhash.Sum64String(text))
	if mode&fs.ModeSymlink != 0 {
		digest = "link-" + digest
	}
	return &content{mode: mode, text: text, digest: digest}
}

func (c *content) isText() bool {
	return c != nil && c.mode.IsRegular() && c.stream == "" && mergeable(c.text)
}

// matches reports whether c is what e describes, line ends apart.
func (c *content) matches(e *entry) bool {
	return c != nil && e != nil && (c.digest == e.digest || e.prints != "" && c.isText() && fingerprintText(c.text) == e.prints)
}

// readContent loads a file of up to limit bytes, and only takes the digest of a larger one.
func readContent(file string, mode fs.FileMode, limit int64) (*content, error) {
	switch {
	case mode&fs.ModeSymlink != 0:
		target, err := os.Readlink(file)
		return newContent(target, mode), err
	case !mode.IsRegular():
		return nil, &fs.PathError{Op: "read", Path: file, Err: errors.New("not a regular file")}
	}
	f, err := tree.Open(file, os.O_RDONLY, 0)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > limit {
		hash := xxhash.New()
		_, err := io.Copy(hash, f)
		return &content{mode: mode, stream: file, digest: fmt.Sprintf("%016x", hash.Sum64())}, err
	}
	text, err := tree.ReadSized(f, info.Size())
	return newContent(text, mode), err
}

// statOutput looks at a path of an output tree. What is reached through a symbolic link is not in the tree, and gives nil.
func statOutput(out, name string) (fs.FileInfo, error) {
	if dir := path.Dir(name); dir != "." {
		if parent, err := statOutput(out, dir); parent == nil || !parent.IsDir() {
			return nil, err
		}
	}
	return lstat(filepath.Join(out, name))
}

// lstat gives nil for a path that does not exist.
func lstat(file string) (fs.FileInfo, error) {
	info, err := os.Lstat(file)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil, nil
	}
	return info, err
}

// readOutput reads a path of an output tree. A directory gives nil, as no file is there.
func readOutput(out, name string) (*content, error) {
	const largestMerged = 64 << 20
	info, err := statOutput(out, name)
	if info == nil || info.IsDir() {
		return nil, err
	}
	return readContent(filepath.Join(out, name), info.Mode(), largestMerged)
}

// create writes c to a path that must not exist. With durable, the bytes are on the disk when it returns.
func (c *content) create(file string, durable bool) error {
	if c.mode&fs.ModeSymlink != 0 {
		return os.Symlink(c.text, file)
	}
	f, err := tree.Open(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, c.mode.Perm())
	if err != nil {
		return err
	}
	if err = c.writeTo(f); err == nil {
		if info, _ := f.Stat(); info == nil || info.Mode().Perm() != c.mode.Perm() { // the umask has taken some away
			err = f.Chmod(c.mode.Perm())
		}
	}
	if err == nil && durable {
		err = f.Sync()
	}
	if closing := f.Close(); err == nil {
		err = closing
	}
	return err
}

func (c *content) writeTo(f *os.File) error {
	if c.stream == "" {
		_, err := f.WriteString(c.text)
		return err
	}
	from, err := os.Open(c.stream)
	if err != nil {
		return err
	}
	defer from.Close()
	_, err = io.Copy(f, from)
	return err
}
