package main

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/guardcheck/guardcheck/harness"
	"github.com/guardcheck/guardcheck/reports"
	"github.com/guardcheck/guardcheck/scenarios"
)

// targetFlags choose the gateway.
type targetFlags struct {
	Target  string        `placeholder:"FILE" help:"A target file. Without one, the built-in guard is used."`
	Rate    float64       `placeholder:"N" help:"Send at most N requests a second."`
	Timeout time.Duration `placeholder:"20s" help:"The deadline of one exchange."`
}

// load gives the target. The levels matter only to the built-in guard's policy.
func (f targetFlags) load(levels ...scenarios.Level) (target harness.Target, err error) {
	if !(f.Rate >= 0) || f.Timeout < 0 {
		return target, errors.New("--rate and --timeout cannot be negative")
	}
	if f.Target == "" {
		target = harness.Reference(levels...)
	} else if target, err = harness.LoadTarget(f.Target); err != nil {
		return target, err
	}
	if f.Rate > 0 {
		target.Rate = f.Rate
	}
	if f.Timeout > 0 {
		target.Timeout = f.Timeout
	}
	return target, nil
}

// scenarioFlags add a user's own scenarios.
type scenarioFlags struct {
	Scenarios string `placeholder:"DIR" help:"A folder of your own rules, cassettes and prices."`
}

func (f scenarioFlags) suite() (*scenarios.Suite, error) { return scenarios.Load(f.Scenarios) }

// shard is the value of --shard.
type shard reports.Shard

func (s *shard) UnmarshalText(text []byte) error {
	index, count, _ := strings.Cut(string(text), "/")
	s.Index, _ = strconv.Atoi(index)
	s.Count, _ = strconv.Atoi(count)
	if s.Index < 1 || s.Index > s.Count {
		return fmt.Errorf("%q is not I/N with I from 1 to N, such as 1/4", text)
	}
	return nil
}

// refuseRepeatedFlags keeps a later value from replacing an earlier one in silence.
func refuseRepeatedFlags(parsed *kong.Context) error {
	seen := map[*kong.Flag]bool{}
	for _, step := range parsed.Path {
		if flag := step.Flag; flag != nil && seen[flag] && !flag.IsCumulative() && !flag.IsBool() {
			return fmt.Errorf("--%s is given twice, and takes one value", flag.Name)
		}
		seen[step.Flag] = true
	}
	return nil
}

// refuseEmptyFlags keeps an unset shell variable from passing for a flag that was
// left out: --target "" would otherwise certify the built-in guard.
func refuseEmptyFlags(parsed *kong.Context) error {
	for _, flag := range parsed.Flags() {
		given := flag.Required || slices.ContainsFunc(parsed.Path, func(step *kong.Path) bool { return step.Flag == flag })
		if kind := flag.Target.Kind(); given && (kind == reflect.String || kind == reflect.Slice) && flag.Target.Len() == 0 {
			return fmt.Errorf("--%s is empty", flag.Name)
		}
	}
	return nil
}
