using System;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace JudgeDriver;

/// <summary>Finds the method to call.</summary>
internal static class Solution
{
    public const BindingFlags AnyMember = BindingFlags.Public | BindingFlags.NonPublic
        | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

    private const int NoFit = -1;
    private const int LooseFit = 0;
    private const int ExactFit = 1;

    /// <summary>The overload that fits best, in <c>Solution</c> or else in any class.</summary>
    public static MethodInfo? Find(Assembly submission, string[] types)
    {
        MethodInfo? best = submission.GetType("Solution") is Type usual ? FindIn(usual, types) : null;
        foreach (Type owner in best == null ? submission.GetTypes() : [])
        {
            best = best?.DeclaringType!.Name == "Solution" ? best : FindIn(owner, types) ?? best;
        }
        return best;
    }

    /// <summary>Null for a static method. The class's fields are set up, outside the timed call.</summary>
    public static object? ReceiverOf(MethodInfo solution)
    {
        Type owner = solution.DeclaringType!;
        RuntimeHelpers.RunClassConstructor(owner.TypeHandle);
        return solution.IsStatic ? null : Activator.CreateInstance(owner, nonPublic: true);
    }

    private static MethodInfo? FindIn(Type owner, string[] types)
    {
        MethodInfo? best = null;
        int bestFit = NoFit;
        foreach (MethodInfo method in owner.GetMethods(AnyMember))
        {
            bool isCandidate = method.Name == "solution" && method.ReturnType != typeof(void)
                && !method.IsAbstract && !method.ContainsGenericParameters;
            int fit = isCandidate ? Fit(method.GetParameters(), types) : NoFit;
            if (fit > bestFit)
            {
                best = method;
                bestFit = fit;
            }
        }
        return best;
    }

    /// <summary>More is better. Parameters beyond the problem's need default values.</summary>
    private static int Fit(ParameterInfo[] declared, string[] wanted)
    {
        if (declared.Length < wanted.Length
            || (declared.Length > wanted.Length && !declared[wanted.Length].IsOptional))
        {
            return NoFit;
        }
        int total = declared.Length == wanted.Length ? ExactFit : LooseFit;
        for (int index = 0; index < wanted.Length && total != NoFit; index++)
        {
            int fit = Fit(declared[index].ParameterType, wanted[index]);
            total = fit == NoFit ? NoFit : total + (2 * fit);
        }
        return total;
    }

    private static int Fit(Type declared, string wanted)
    {
        string suffix = "";
        while (Arguments.ElementOf(declared) is Type element)
        {
            for (int rank = declared.IsArray ? declared.GetArrayRank() : 1; rank > 0; rank--)
            {
                suffix += "[]";
            }
            declared = element;
        }
        string scalar = declared == typeof(int) ? "int"
            : declared == typeof(long) ? "long"
            : declared == typeof(double) ? "double"
            : declared == typeof(bool) ? "bool"
            : declared == typeof(string) ? "string" : "";
        if (wanted == scalar + suffix)
        {
            return ExactFit;
        }
        bool isWhole = wanted == "int" + suffix || wanted == "long" + suffix;
        return isWhole && scalar is "int" or "long" or "double" ? LooseFit : NoFit;
    }
}
