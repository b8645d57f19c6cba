package snippets

import (
	"errors"
	"io"
	"runtime"

	"mvdan.cc/sh/v3/syntax"
)

// The shell's parser recurses with no limit, and Go cannot recover from a stack overflow.

var errShellTooDeep = errors.New("it is nested too deep to be read")

// shallowReader fails once the parser that reads from it has recursed too far. The parser reads
// a kilobyte at a time, so this stops every kind of nesting with no second grammar of the shell.
type shallowReader struct{ io.Reader }

func (r shallowReader) Read(buffer []byte) (int, error) {
	const mostCalls = 5000
	if runtime.Callers(mostCalls, make([]uintptr, 1)) > 0 {
		return 0, errShellTooDeep
	}
	return r.Reader.Read(buffer)
}

// checkDepth refuses a statement that is too deep to walk. A long chain such as 1+1+1 is parsed
// in a loop, and still gives a deep tree.
func checkDepth(statement *syntax.Stmt) (err error) {
	const deepest = 1000
	depth := 0
	syntax.Walk(statement, func(node syntax.Node) bool {
		if node == nil {
			depth--
			return true
		}
		if depth == deepest {
			err = errShellTooDeep
			return false
		}
		depth++
		return true
	})
	return err
}

// dropSubstitutions makes ${a//x/y} and its like stand for $a. Nested, they would double in size at each level.
func dropSubstitutions(node syntax.Node) bool {
	if variable, ok := node.(*syntax.ParamExp); ok {
		variable.Repl, variable.Exp = nil, nil
	}
	return true
}
