package reports

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/google/renameio/v2/maybe"
	"golang.org/x/sync/errgroup"
)

const jsonName = "report.json"

// signature is near the start of every file but report.json, and tells an
// earlier report from a file of the user's.
const signature = "<!-- Written by guardcheck; the next run replaces this file. -->\n"

type output struct {
	name  string
	write func(io.Writer, *Report, ExitOptions) error
}

var outputs = []output{
	{jsonName, func(w io.Writer, r *Report, _ ExitOptions) error { return writeJSON(w, r) }},
	{"junit.xml", writeJUnit},
	{"report.html", writePage},
	{"summary.md", WriteSummary},
	{"badge.svg", writeBadge},
}

// WriteDir concludes the report and writes it in every format into dir, which
// it makes if need be. Each file is replaced atomically, and nothing is
// written where CheckDir objects. The options bear on all but report.json.
func WriteDir(dir string, report *Report, options ExitOptions) error {
	if err := CheckDir(dir); err != nil {
		return err
	}
	report.Conclude()
	contents := make([]bytes.Buffer, len(outputs))
	var rendering, writing errgroup.Group
	for i, file := range outputs {
		rendering.Go(func() error { return file.write(&contents[i], report, options) })
	}
	if err := rendering.Wait(); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for i, file := range outputs {
		writing.Go(func() error { return maybe.WriteFile(filepath.Join(dir, file.name), contents[i].Bytes(), 0o644) })
	}
	return writing.Wait()
}

// CheckDir refuses a dir that is not a folder, that cannot be written, or in
// which a report would replace a file that guardcheck did not write.
func CheckDir(dir string) error {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file: reports need a folder", dir)
	}
	for _, file := range outputs {
		path := filepath.Join(dir, file.name)
		ours, err := writtenByUs(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if err == nil && !ours {
			return fmt.Errorf("%s was not written by guardcheck and will not be replaced: "+
				"move it, or choose another folder", path)
		}
	}
	return checkWritable(dir, dir)
}

// checkWritable makes and removes a file in dir, or in the nearest folder above it that exists.
func checkWritable(name, dir string) error {
	for dir != filepath.Dir(dir) {
		if _, err := os.Lstat(dir); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		dir = filepath.Dir(dir)
	}
	probe, err := os.CreateTemp(dir, ".guardcheck-*")
	if err != nil {
		return fmt.Errorf("%s cannot be written: no file can be made in %s: %w", name, dir, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

var ourStart = regexp.MustCompile(`^\x{FEFF}?(?:` +
	`\{\s*"format":\s*\d+,\s*"verdict":\s*"\w*",\s*"exchanges":|` +
	`(?:<[?!][^>]*>\s*)?` + regexp.QuoteMeta(signature[:len(signature)-1]) + `)`)

func writtenByUs(path string) (bool, error) {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return false, err
	}
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer func() { _ = file.Close() }()
	start, err := io.ReadAll(io.LimitReader(file, 512))
	return ourStart.Match(start), err
}

// WouldLoseResults reports whether writing the report into dir would put one
// that judged nothing in the place of an earlier one that did.
func WouldLoseResults(dir string, report *Report) bool {
	if report.judgedAny() {
		return false
	}
	earlier, err := Load(dir)
	return err == nil && earlier.judgedAny()
}
