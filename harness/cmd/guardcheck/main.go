// Command guardcheck tests how an LLM gateway relays, limits and bills web search and web fetch.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
	"github.com/willabides/kongplete"

	"github.com/guardcheck/guardcheck/cassettes/redact"
	"github.com/guardcheck/guardcheck/harness/internal/rig"
	"github.com/guardcheck/guardcheck/harness/internal/target"
	"github.com/guardcheck/guardcheck/reports/evidence"
	"github.com/guardcheck/guardcheck/scenarios"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// The first signal ends the work in good order; a second kills.
	context.AfterFunc(ctx, stop)
	os.Exit(Run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// exitUsage is for bad usage, a bad file, and whatever else the harness could not tell.
const exitUsage = 2

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Run     runCommand     `cmd:"" group:"Test a gateway" help:"Run the specs against a gateway, or against the built-in guard."`
	Init    initCommand    `cmd:"" group:"Test a gateway" help:"Print a target file to start from."`
	Doctor  doctorCommand  `cmd:"" group:"Test a gateway" help:"Find what is wrong with a set-up, and how to mend it."`
	Rules   rulesCommand   `cmd:"" group:"Test a gateway" help:"List the rules."`
	Explain explainCommand `cmd:"" group:"Test a gateway" help:"Show one rule with its cases."`
	Report  reportCommand  `cmd:"" group:"Test a gateway" help:"Merge and compare reports."`
	Soak    soakCommand    `cmd:"" group:"Test a gateway" help:"Hold a gateway under load, and reconcile its money."`

	Selftest selftestCommand `cmd:"" group:"Test a gateway" help:"Prove that the suite catches broken gateways and passes correct ones."`

	Replay replayCommand `cmd:"" group:"Recordings" help:"Send a recording's replies through a gateway, and check their markers and charge."`
	Record recordCommand `cmd:"" group:"Recordings" help:"Pass traffic on to a provider, and save each exchange as a cassette."`
	Import importCommand `cmd:"" group:"Recordings" help:"Turn another tool's recording into a cassette, and draft its scenario."`
	Show   showCommand   `cmd:"" group:"Recordings" help:"Print a cassette event by event, with its markers and billable count."`

	Examples examplesCommand `cmd:"" group:"For doc writers" help:"Write pages of tested examples, or refresh them inside your own."`
	LintDocs lintDocsCommand `cmd:"" group:"For doc writers" help:"Find the requests in Markdown pages that a gateway would refuse."`

	Guard guardCommand `cmd:"" group:"Servers" help:"Serve the reference gateway."`
	Fakes fakesCommand `cmd:"" group:"Servers" help:"Serve the fake providers, as a mock for your own tests."`

	Schema     schemaCommand     `cmd:"" group:"Editors and shells" help:"Print the JSON Schema of target files or of scenario files."`
	Completion completionCommand `cmd:"" group:"Editors and shells" help:"Print a shell's completion script."`
}

// console is all that a command gets from its process.
type console struct {
	ctx            context.Context
	stdout, stderr *screen
}

// exitCode ends a command that has already said why.
type exitCode int

func (code exitCode) Error() string { return fmt.Sprintf("exit code %d", int(code)) }

// exit gives the error for a command to return in order to end with that code.
func exit(code int) error {
	if code == 0 {
		return nil
	}
	return exitCode(code)
}

// Run runs one command line and gives its exit code.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	finished := false
	parser := kong.Must(&commands{},
		kong.Name("guardcheck"),
		kong.Description("Test how an LLM gateway relays, limits and bills web search and web fetch, without calling a real provider."),
		vars(),
		kong.BindToProvider(scenarios.Builtin),
		kong.Writers(stdout, stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 120}),
		kong.Exit(func(int) { finished = true }),
	)
	// This ends the command only where a shell is asking for completions.
	if kongplete.Complete(parser, predictors); finished {
		return 0
	}
	if len(args) == 0 {
		parser.Stdout = stderr
		_, _ = parser.Parse([]string{"--help"})
		return exitUsage
	}
	command, err := parser.Parse(args)
	if finished {
		return 0
	}
	if err == nil {
		err = cmp.Or(refuseRepeatedFlags(command), refuseEmptyFlags(command))
	}
	// Any output may quote a file, a flag or the value of a ${NAME}.
	secrets := redact.Knowing(redact.InEnvironment()...)
	if err != nil {
		err = fmt.Errorf("%w\nSee guardcheck --help", err)
	} else {
		c := &console{ctx, &screen{out: stdout, secrets: secrets}, &screen{out: stderr, secrets: secrets}}
		err = command.Run(c)
		c.stdout.endLine()
	}
	var code exitCode
	if err == nil || errors.As(err, &code) {
		return int(code)
	}
	for i, line := range strings.Split(secrets.Replace(err.Error()), "\n") {
		prefix := "  "
		if i == 0 {
			prefix = "guardcheck: "
		}
		fmt.Fprintln(stderr, prefix+evidence.Printable(line))
	}
	return exitUsage
}

// vars are the values that flags' tags refer to.
func vars() kong.Vars {
	return kong.Vars{
		"version": "guardcheck " + rig.Version,
		"workers": fmt.Sprint(rig.DefaultWorkers),
		"fakes":   target.DefaultFakesAddress,
	}
}
