package meter

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"
)

// run gives what a command prints. The arguments go to the program as they are, with no shell.
func run(ctx context.Context, arguments []string, f figures) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	output, stderr := &cappedBuffer{overflow: cancel}, &cappedBuffer{overflow: cancel}
	command := exec.CommandContext(ctx, arguments[0], arguments[1:]...)
	command.Stdout, command.Stderr = output, stderr
	// A child of the program may keep its output open after it has ended.
	command.WaitDelay = time.Second
	err := command.Run()
	_, ran := errors.AsType[*exec.ExitError](err)
	switch {
	case output.full || stderr.full:
		return nil, fmt.Errorf("it printed over %d MB; check meter.command", maxReplyBytes>>20)
	case err == nil:
		return output.data, nil
	case ctx.Err() != nil:
		return nil, fmt.Errorf("it did not end in time: %w", ctx.Err())
	case ran:
		return nil, fmt.Errorf("%w, %s; check meter.command", err, f.excerpt(string(stderr.data)))
	}
	return nil, fmt.Errorf("%s; meter.command is a list of a program and its arguments, run without a shell",
		f.excerpt(err.Error()))
}

// cappedBuffer calls overflow when it is given more than maxReplyBytes.
type cappedBuffer struct {
	data     []byte
	full     bool
	overflow func()
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	if b.full = b.full || len(b.data)+len(p) > maxReplyBytes; b.full {
		b.overflow()
	} else {
		b.data = append(b.data, p...)
	}
	return len(p), nil
}
