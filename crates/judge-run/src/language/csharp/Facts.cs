using System.IO;
using System.Text;

namespace JudgeDriver;

/// <summary>Tells the judge what happened in a call.</summary>
internal static class Facts
{
    public static void Note(string fact) =>
        File.AppendAllText("judge-facts", fact + "\n", new UTF8Encoding(false));
}
