package meter

import (
	"fmt"
	"maps"
	"net"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/http/httpguts"
)

// FieldError is a mistake in one field of a Config. Its message never holds the field's value if that may be secret.
type FieldError struct {
	// Field is the key in the target file's meter block.
	Field   string
	Message string
}

func (e *FieldError) Error() string { return "meter." + e.Field + ": " + e.Message }

const kindNames = "accounts, header, field, lookup, total or webhook"

// Validate reports the first missing field, field that the kind does not use, or bad value, as a *FieldError.
func (c Config) Validate() error {
	for _, check := range []func() *FieldError{c.checkFields, c.checkChoices, c.checkURL, c.checkText, c.checkNumbers} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (c Config) checkFields() *FieldError {
	kind, known := kinds[c.Kind]
	if c.Kind == "" {
		return &FieldError{"kind", "is missing: choose " + kindNames}
	}
	if !known {
		return &FieldError{"kind", fmt.Sprintf("%q is not a kind of meter: choose %s", c.Kind, kindNames)}
	}
	used := slices.Concat(kind.needed, []string{"kind"}, kind.optional, []string{"settle", "quiet", "tolerance"})
	var missing *FieldError
	for field, value := range reflect.ValueOf(c).Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if !value.IsZero() && !slices.Contains(used, name) {
			return &FieldError{name, fmt.Sprintf("is not used by the %s meter, which takes %s",
				c.Kind, strings.Join(used, ", "))}
		}
		if value.IsZero() && slices.Contains(kind.needed, name) && missing == nil {
			missing = &FieldError{name, fmt.Sprintf("is missing: the %s meter needs it", c.Kind)}
		}
	}
	return missing
}

// checkChoices covers the fields that need or exclude one another.
func (c Config) checkChoices() *FieldError {
	runs := len(c.Command) > 0
	switch {
	case c.Kind == Total && c.URL == "" && !runs:
		return &FieldError{"url", "is missing: the total meter needs url or command"}
	case runs && c.URL != "":
		return &FieldError{"command", "cannot be used with url: keep one"}
	case runs && c.Command[0] == "":
		return &FieldError{"command", "must start with the name of a program"}
	case runs && c.Token != "":
		return &FieldError{"token", "is sent only to a url, not to a command"}
	case runs && len(c.Headers) > 0:
		return &FieldError{"headers", "are sent only to a url, not to a command"}
	case c.Path != "" && c.Metric != "":
		return &FieldError{"metric", "cannot be used with path: keep one"}
	case c.Kind == Total && !runs && c.Path == "" && c.Metric == "":
		return &FieldError{"path", "is missing: a total at a url needs path, or metric for Prometheus"}
	case c.Kind == Webhook && c.IDHeader != "" && c.IDPath == "":
		return &FieldError{"id_path", "is missing: id_header needs it, to find the same id in a row"}
	}
	return nil
}

func (c Config) checkURL() *FieldError {
	if c.URL == "" {
		return nil
	}
	address, err := url.Parse(c.URL)
	switch {
	case err != nil || address.Hostname() == "" || address.Scheme != "http" && address.Scheme != "https":
		return &FieldError{"url", "must be an http or https address, such as http://127.0.0.1:8080/admin"}
	case strings.ContainsAny(c.URL, "# "):
		return &FieldError{"url", "holds a # or a space: write it as %23 or %20"}
	case c.Kind == Lookup && !strings.Contains(c.URL, idMark):
		return &FieldError{"url", "must hold {id} where the request's id goes"}
	case c.Kind != Lookup && strings.Contains(c.URL, idMark):
		return &FieldError{"url", "holds {id}, which only the lookup meter fills in"}
	}
	return nil
}

var metricName = regexp.MustCompile(`^[a-zA-Z_:][a-zA-Z0-9_:]*$`)

func (c Config) checkText() *FieldError {
	switch {
	case !httpguts.ValidHeaderFieldValue(c.Token) || c.Token != strings.TrimSpace(c.Token):
		return &FieldError{"token", "holds a line break, a control character or a space at one end"}
	case c.Header != "" && !httpguts.ValidHeaderFieldName(c.Header):
		return &FieldError{"header", fmt.Sprintf("%q is not a header name", c.Header)}
	case c.IDHeader != "" && !httpguts.ValidHeaderFieldName(c.IDHeader):
		return &FieldError{"id_header", fmt.Sprintf("%q is not a header name", c.IDHeader)}
	case c.Metric != "" && !metricName.MatchString(c.Metric):
		return &FieldError{"metric", fmt.Sprintf("%q is not a metric's name: leave out any labels", c.Metric)}
	case c.Direction != "" && c.Direction != Up && c.Direction != Down:
		return &FieldError{"direction", fmt.Sprintf("%q is neither up (a sum spent) nor down (a balance)", c.Direction)}
	case c.Listen != "" && !isHostPort(c.Listen):
		return &FieldError{"listen", fmt.Sprintf("%q is not a host and port, such as %s", c.Listen, defaultListen)}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Headers)) {
		switch {
		case !httpguts.ValidHeaderFieldName(name):
			return &FieldError{"headers", "has a key that is not a header name: write each as Name: value"}
		case !httpguts.ValidHeaderFieldValue(c.Headers[name]):
			return &FieldError{"headers", name + " holds a line break or a control character"}
		case c.Token != "" && strings.EqualFold(name, "Authorization"):
			return &FieldError{"headers", "sets Authorization, and so does token: keep one"}
		}
	}
	return nil
}

func isHostPort(address string) bool {
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	return err == nil
}

func (c Config) checkNumbers() *FieldError {
	settle, quiet := c.Timing()
	switch {
	case c.Scale != nil && (!c.Scale.IsPositive() || !plausible(*c.Scale)):
		return &FieldError{"scale", "must be the number of units in a dollar, such as 100 for cents"}
	case c.Tolerance != nil && (c.Tolerance.IsNegative() || !plausible(*c.Tolerance)):
		return &FieldError{"tolerance", "must be an amount in dollars from 0 up, such as 0.000001"}
	case c.Settle < 0:
		return &FieldError{"settle", "must not be negative"}
	case c.Quiet < 0:
		return &FieldError{"quiet", "must not be negative"}
	case c.Interval < 0:
		return &FieldError{"interval", "must not be negative"}
	case settle <= quiet:
		return &FieldError{"settle", fmt.Sprintf("must be longer than the %s between two readings", quiet)}
	}
	return nil
}
