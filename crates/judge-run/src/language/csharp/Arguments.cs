using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace JudgeDriver;

/// <summary>Reads the input as whatever types the user declared.</summary>
internal sealed class Arguments(BinaryReader input)
{
    private bool isJagged;

    /// <summary>Null if rows of different lengths were meant for a <c>T[,]</c>.</summary>
    public static object[]? Read(ParameterInfo[] declared)
    {
        using var input = new BinaryReader(new FileStream(
            "judge-input", FileMode.Open, FileAccess.Read, FileShare.ReadWrite, 1 << 16));
        var reader = new Arguments(input);
        var arguments = new object[declared.Length];
        for (int index = 0; index < declared.Length; index++)
        {
            bool isGiven = input.BaseStream.Position < input.BaseStream.Length;
            arguments[index] = isGiven ? reader.Value(declared[index].ParameterType) : Type.Missing;
            if (reader.isJagged)
            {
                return null;
            }
        }
        return arguments;
    }

    /// <summary>Of an array, or of a type that a <c>List</c> can stand for.</summary>
    public static Type? ElementOf(Type type)
    {
        if (type.GenericTypeArguments is [Type element] && !type.IsArray)
        {
            return !type.IsValueType && type.IsAssignableFrom(ListOf(element)) ? element : null;
        }
        return type.IsArray ? type.GetElementType() : null;
    }

    private static Type ListOf(Type element) => typeof(List<>).MakeGenericType(element);

    private long Payload()
    {
        input.ReadByte();
        return input.ReadInt64();
    }

    private object Value(Type type)
    {
        byte tag = input.ReadByte();
        long payload = input.ReadInt64();
        return (char)tag switch
        {
            'l' when type.IsSZArray => Row(type.GetElementType()!, (int)payload),
            'l' when type.IsArray => Matrix(type, (int)payload),
            'l' => List(ElementOf(type)!, (int)payload),
            's' => Encoding.UTF8.GetString(input.ReadBytes((int)payload)),
            'b' => payload != 0,
            'd' => BitConverter.Int64BitsToDouble(payload),
            _ when type == typeof(int) => (int)payload,
            _ when type == typeof(long) => payload,
            _ => (object)(double)payload,
        };
    }

    private IList List(Type element, int length) =>
        (IList)Activator.CreateInstance(ListOf(element), [Row(element, length)])!;

    private Array Row(Type element, int length)
    {
        var row = Array.CreateInstance(element, length);
        Fill(row, [0], 0, length);
        return row;
    }

    /// <summary>The first row at each level gives that level's length.</summary>
    private Array Matrix(Type type, int length)
    {
        long start = input.BaseStream.Position;
        int[] lengths = new int[type.GetArrayRank()];
        lengths[0] = length;
        for (int level = 1; level < lengths.Length && lengths[level - 1] > 0; level++)
        {
            lengths[level] = (int)Payload();
        }
        input.BaseStream.Position = start;
        var matrix = Array.CreateInstance(type.GetElementType()!, lengths);
        Fill(matrix, new int[lengths.Length], 0, length);
        return matrix;
    }

    private void Fill(Array array, int[] place, int level, int length)
    {
        isJagged |= length != array.GetLength(level);
        Type element = array.GetType().GetElementType()!;
        if (!isJagged && level == array.Rank - 1 && element == typeof(int))
        {
            FillIntegers(array, place, length);
            return;
        }
        for (place[level] = 0; place[level] < length && !isJagged; place[level]++)
        {
            if (level == array.Rank - 1)
            {
                array.SetValue(Value(element), place);
            }
            else
            {
                Fill(array, place, level + 1, (int)Payload());
            }
        }
    }

    /// <summary>The commonest large input, read without boxing or reflection.</summary>
    private void FillIntegers(Array array, int[] place, int length)
    {
        int rows = 0;
        for (int level = 0; level < array.Rank - 1; level++)
        {
            rows = (rows * array.GetLength(level)) + place[level];
        }
        ref int first = ref Unsafe.As<byte, int>(ref MemoryMarshal.GetArrayDataReference(array));
        for (int index = 0; index < length; index++)
        {
            Unsafe.Add(ref first, (rows * length) + index) = (int)Payload();
        }
    }
}
