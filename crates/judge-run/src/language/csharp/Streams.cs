using System;
using System.IO;
using System.Text;

namespace JudgeDriver;

/// <summary>The console, the same on every system. An instance is a function's empty input.</summary>
internal sealed class Streams : TextReader
{
    private static readonly UTF8Encoding Utf8 = new(false);

    private bool wasRead;

    public static void Open(bool isProgram)
    {
        Console.SetOut(Unbuffered(Console.OpenStandardOutput()));
        Console.SetError(Unbuffered(Console.OpenStandardError()));
        Console.SetIn(
            isProgram ? new StreamReader(Console.OpenStandardInput(), Utf8, false, 1 << 16) : new Streams());
    }

    public override int Read()
    {
        if (!wasRead)
        {
            wasRead = true;
            Facts.Note("read-input");
        }
        return -1;
    }

    /// <summary>So that a kill loses no print.</summary>
    private static StreamWriter Unbuffered(Stream stream) =>
        new(stream, Utf8, 1 << 12) { AutoFlush = true, NewLine = "\n" };
}
