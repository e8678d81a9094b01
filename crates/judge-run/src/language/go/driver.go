// Package driver calls a Go solution once. As a package of its own, it shares no name with the user.
package driver

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"reflect"
	"runtime/debug"
	"strconv"
)

const (
	stackBytes  = 512 << 20
	bufferBytes = 64 << 10
	maxNesting  = 16
)

type call struct {
	input  *bufio.Reader
	result *bufio.Writer
}

// Watch prepares for the user's code, and gives what must be deferred around it.
func Watch() func() {
	debug.SetMaxStack(stackBytes)
	return reportPanic
}

// Run reads the arguments as the types that solution declares, and writes what it returns.
func Run(solution interface{}) {
	defer Watch()()
	input, err := os.Open("judge-input")
	check(err)
	result, err := os.Create("judge-result")
	check(err)
	c := call{bufio.NewReader(input), bufio.NewWriterSize(result, bufferBytes)}

	function := reflect.ValueOf(solution)
	if function.Kind() != reflect.Func || function.Type().NumOut() != 1 {
		c.finish("misdeclared")
	}
	arguments := make([]reflect.Value, function.Type().NumIn())
	for index := range arguments {
		arguments[index] = reflect.New(function.Type().In(index)).Elem()
		c.read(arguments[index])
	}
	if _, err := c.input.ReadByte(); err != io.EOF {
		c.finish("misdeclared")
	}

	sinceStart := startClock()
	answer := function.Call(arguments)[0]
	elapsed := sinceStart()
	noteReadInput()
	_, err = result.WriteString(" ")
	check(err)
	c.write(answer, 0)
	c.finish(elapsed.Nanoseconds())
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func (c call) finish(lastLine interface{}) {
	fmt.Fprintf(c.result, "\n%v\n", lastLine)
	check(c.result.Flush())
	os.Exit(0)
}

func (c call) read(into reflect.Value) {
	header, err := c.input.Peek(9)
	if err != nil {
		c.finish("misdeclared")
	}
	tag, payload := header[0], binary.LittleEndian.Uint64(header[1:])
	_, err = c.input.Discard(len(header))
	check(err)

	switch {
	case tag == 'i' && into.CanInt():
		into.SetInt(int64(payload))
	case tag == 'i' && into.CanUint():
		into.SetUint(payload)
	case tag == 'i' && into.CanFloat():
		into.SetFloat(float64(int64(payload)))
	case tag == 'd' && into.CanFloat():
		into.SetFloat(math.Float64frombits(payload))
	case tag == 'b' && into.Kind() == reflect.Bool:
		into.SetBool(payload != 0)
	case tag == 's' && into.Kind() == reflect.String:
		bytes := make([]byte, payload)
		_, err = io.ReadFull(c.input, bytes)
		check(err)
		into.SetString(string(bytes))
	case tag == 'l' && into.Kind() == reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), int(payload), int(payload)))
		for index := 0; index < into.Len(); index++ {
			c.read(into.Index(index))
		}
	default:
		c.finish("misdeclared")
	}
}

func (c call) write(value reflect.Value, nesting int) {
	switch kind := value.Kind(); {
	case kind == reflect.Interface && !value.IsNil():
		c.write(value.Elem(), nesting)
	case (kind == reflect.Slice || kind == reflect.Array) && nesting < maxNesting:
		c.result.WriteString("[")
		for index := 0; index < value.Len(); index++ {
			if index > 0 {
				c.result.WriteString(",")
			}
			c.write(value.Index(index), nesting+1)
		}
		c.result.WriteString("]")
	default:
		c.result.WriteString(scalarJSON(value))
	}
}

func scalarJSON(value reflect.Value) string {
	switch {
	case value.CanInt():
		return strconv.FormatInt(value.Int(), 10)
	case value.CanUint():
		return strconv.FormatUint(value.Uint(), 10)
	case value.CanFloat() && math.IsInf(value.Float(), 1):
		return "Infinity"
	case value.CanFloat() && math.IsInf(value.Float(), -1):
		return "-Infinity"
	case value.CanFloat():
		return strconv.FormatFloat(value.Float(), 'e', -1, 64)
	case value.Kind() == reflect.Bool:
		return strconv.FormatBool(value.Bool())
	case value.Kind() == reflect.String:
		return quote(value.String())
	default:
		return `{"":` + quote("<"+value.Type().String()+">") + "}"
	}
}

func quote(text string) string {
	quoted, err := json.Marshal(text)
	check(err)
	return string(quoted)
}
