// The C++ driver. It stands above the user's code and includes no standard header, whose names
// could collide with the user's own; strings and containers are known by what they can do.
#pragma once

#include "runtime.h"

namespace judge_driver {

template <class A, class B> constexpr bool is_same = false;
template <class A> constexpr bool is_same<A, A> = true;

template <class T> struct Bare { using Type = T; };
template <class T> struct Bare<const T> : Bare<T> {};
template <class T> struct Bare<T &> : Bare<T> {};
template <class T> struct Bare<T &&> : Bare<T> {};

template <class T> concept Container = requires(T value) { value.begin(); };
template <class T> concept Text = requires(T value) { value.c_str(); };
template <class T>
concept Floating = is_same<T, float> || is_same<T, double> || is_same<T, long double>;
template <class T> concept Integer = requires(T value) { value % 2; };

template <class T> T read() {
    T value{};
    if constexpr (Text<T>) {
        value.resize(judge_read_string_length());
        judge_read_bytes(value.data(), value.size());
    } else if constexpr (Container<T>) {
        value.resize(judge_read_list_length());
        for (auto &&item : value) {
            item = read<typename T::value_type>();
        }
    } else if constexpr (Floating<T>) {
        value = static_cast<T>(judge_read_double());
    } else {
        static_assert(Integer<T>);
        value = static_cast<T>(judge_read_integer());
    }
    return value;
}

template <class T> void write(const T &value) {
    if constexpr (Text<T>) {
        judge_write_string(value.data(), value.size());
    } else if constexpr (is_same<T, const char *> || is_same<T, char *>) {
        judge_write_string(value, __builtin_strlen(value));
    } else if constexpr (Container<T>) {
        const char *separator = "";
        judge_write_json("[");
        for (const auto &item : value) {
            judge_write_json(separator);
            write<typename T::value_type>(item);
            separator = ",";
        }
        judge_write_json("]");
    } else if constexpr (is_same<T, bool>) {
        judge_write_json(value ? "true" : "false");
    } else if constexpr (Floating<T>) {
        judge_write_double(static_cast<double>(value));
    } else {
        static_assert(Integer<T>);
        value > 0 ? judge_write_unsigned(static_cast<unsigned long long>(value))
                  : judge_write_signed(static_cast<long long>(value));
    }
}

// The parameter types of `solution`, which the generated main finds by deduction.
template <class... Declared> struct Parameters {};

// Moves into a parameter that is taken by value, so that no copy is timed.
template <class Declared> struct Argument {
    using Value = typename Bare<Declared>::Type;
    Value judge_value = read<Value>();
    Declared &&judge_pass() { return static_cast<Declared &&>(judge_value); }
};

template <class... Declared, class Call>
judge_status judge_run(Parameters<Declared...> /*unused*/, Call call) {
    auto timed = [&](Argument<Declared> &&...arguments) {
        judge_start_clock();
        auto result = call(arguments.judge_pass()...);
        judge_stop_clock();
        write(result);
    };
    // Only braces promise that the arguments are read from left to right.
    struct InOrder {
        InOrder(decltype(timed) &use, Argument<Declared> &&...arguments) {
            use(static_cast<Argument<Declared> &&>(arguments)...);
        }
    };
    judge_begin();
    InOrder{timed, Argument<Declared>{}...};
    return judge_finish();
}

} // namespace judge_driver
