using System;
using System.Collections;
using System.IO;
using System.Text;

namespace JudgeDriver;

/// <summary>Writes a result by its value, whatever type was declared.</summary>
internal sealed class Result(StreamWriter json)
{
    private const int MaxNesting = 16;

    public static void Refuse(string reason) => File.WriteAllText("judge-result", "\n" + reason + "\n");

    public static void Write(object? answer, long nanoseconds)
    {
        using var json = new StreamWriter("judge-result", false, new UTF8Encoding(false), 1 << 14);
        json.Write(' ');
        json.Flush();
        new Result(json).Append(answer, 0);
        json.Write('\n');
        json.Write(nanoseconds);
        json.Write('\n');
    }

    private void Append(object? value, int nesting)
    {
        switch (value)
        {
            case null:
                json.Write("null");
                break;
            case bool truth:
                json.Write(truth ? "true" : "false");
                break;
            case string or char or StringBuilder:
                AppendString(value.ToString()!);
                break;
            case IFormattable number when IsNumber(value.GetType()):
                json.Write(number.ToString(null, System.Globalization.CultureInfo.InvariantCulture));
                break;
            case Array array when nesting < MaxNesting:
                AppendArray(array, array.GetEnumerator(), 0, nesting);
                break;
            case ICollection items and not IDictionary when nesting < MaxNesting:
                object[] copy = new object[items.Count];
                items.CopyTo(copy, 0);
                Append(copy, nesting);
                break;
            default:
                json.Write("{\"\":");
                AppendString("<" + value.GetType().Name + ">");
                json.Write('}');
                break;
        }
    }

    private static bool IsNumber(Type type) =>
        type.IsPrimitive || type == typeof(decimal) || type.FullName == "System.Numerics.BigInteger";

    /// <summary>An array of any rank gives its elements row by row.</summary>
    private void AppendArray(Array array, IEnumerator elements, int level, int nesting)
    {
        json.Write('[');
        for (int index = 0, length = array.GetLength(level); index < length; index++)
        {
            if (index > 0)
            {
                json.Write(',');
            }
            if (level < array.Rank - 1)
            {
                AppendArray(array, elements, level + 1, nesting);
            }
            else if (elements.MoveNext())
            {
                Append(elements.Current, nesting + 1);
            }
        }
        json.Write(']');
    }

    private void AppendString(string text)
    {
        json.Write('"');
        foreach (char unit in text)
        {
            if (unit is < ' ' or '"' or '\\' || char.IsSurrogate(unit))
            {
                json.Write("\\u" + ((int)unit).ToString("x4", null));
            }
            else
            {
                json.Write(unit);
            }
        }
        json.Write('"');
    }
}
