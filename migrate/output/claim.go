package output

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// CheckPlace says why a source cannot be migrated into out, if it cannot. It writes nothing.
func CheckPlace(source, out string) error {
	sourceInfo, err := os.Stat(source)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s does not exist", source)
	} else if err != nil {
		return err
	}
	outInfo, err := os.Stat(out)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case os.SameFile(sourceInfo, outInfo):
		return fmt.Errorf("the output %s is the source itself, and sources are never written: choose another directory", out)
	case !outInfo.IsDir():
		return fmt.Errorf("the output %s is not a directory", out)
	}
	dir, err := filepath.Abs(source)
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if parent, _ := os.Stat(filepath.Dir(dir)); os.SameFile(parent, outInfo) {
			return fmt.Errorf("the output %s contains the source %s, and sources are never written: choose another directory", out, source)
		}
	}
	if err != nil {
		return err
	}
	return checkOurs(out)
}

// checkOurs accepts a directory that is missing or empty, or that a run has begun to write.
func checkOurs(out string) error {
	top, err := os.ReadDir(out)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(top) == 0 {
		return nil
	} else if err != nil {
		return err
	}
	if own, _ := lstat(filepath.Join(out, ownDir)); own != nil && own.IsDir() {
		inside, err := os.ReadDir(filepath.Join(out, ownDir))
		if err != nil || len(top) == 1 && len(inside) == 0 {
			return err
		}
		for _, item := range inside {
			if name := ownDir + "/" + item.Name(); name == RecordPath || name == lockPath {
				return nil
			}
		}
	}
	return fmt.Errorf("%s is not empty, and syclify did not write it: choose a new or empty directory", out)
}

// lock waits until no other run is writing out, and keeps writers away until the function it returns is called.
// The system drops the lock of a process that dies. A reader creates nothing.
func lock(out string, write bool, waiting func()) (func(), error) {
	file := filepath.Join(out, lockPath)
	info, err := lstat(file)
	switch {
	case err != nil:
		return nil, err
	case info != nil && !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a regular file: delete it", file)
	case info == nil && !write:
		return func() {}, nil
	case info == nil:
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return nil, err
		}
	}
	held := flock.New(file, flock.SetPermissions(0o666))
	try, wait := held.TryRLock, held.RLock
	if write {
		try, wait = held.TryLock, held.Lock
	}
	locked, err := try()
	if err == nil && !locked {
		if waiting != nil {
			waiting()
		}
		err = wait()
	}
	return func() { _ = held.Unlock() }, err
}
