package sdktest

import (
	"flag"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/guardcheck/guardcheck/cassettes"
	"github.com/guardcheck/guardcheck/cassettes/wire"
)

var recordings = flag.String("recordings", "../../../../shared/recordings", "a folder of real replies, in any format that import reads")

func TestStoriesGiveWhatRecordingsShow(t *testing.T) {
	if _, err := os.Stat(*recordings); err != nil {
		t.Skipf("other projects' recordings are not part of the checkout: %v", err)
	}
	given, recorded := givenByStories(t), newMarks()
	err := filepath.WalkDir(*recordings, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if err := recorded.addFile(path); err != nil {
			t.Logf("left out: %v", err)
		}
		return nil
	})
	if err != nil || len(recorded.has) == 0 {
		t.Fatalf("%s gave no reply: %v", *recordings, err)
	}
	maps.Copy(recorded.has, recorded.inEvents)
	for _, mark := range slices.Sorted(maps.Keys(recorded.has)) {
		if !given.has[mark] && !given.inEvents[mark] && !hasReason(mark) {
			t.Errorf("no story gives %s", mark)
		}
	}
}

func (m *marks) addFile(path string) error {
	cassette, err := cassettes.ImportFile(path)
	if err != nil {
		return err
	}
	for _, interaction := range cassette.Interactions {
		if interaction.Status != http.StatusOK || !interaction.API().Describe().CallsModel {
			continue
		}
		folded, err := interaction.Fold()
		var events []wire.Event
		if err == nil && interaction.Streamed() {
			events, err = interaction.Events()
		}
		if err != nil {
			return err
		}
		m.add(interaction.API(), folded.JSON, events)
	}
	return nil
}

func hasReason(mark string) bool {
	for _, parts := range notInStories {
		if slices.ContainsFunc(strings.Fields(parts), func(part string) bool { return strings.Contains(mark, part) }) {
			return true
		}
	}
	return false
}
