// Tells the judge when the exception that ends a solution is a lack of memory. It is compiled apart
// from the user's code, which must not see these headers.
#include "runtime.h"

#include <exception>
#include <new>

namespace {

bool is_out_of_memory(const std::exception_ptr &uncaught) {
    try {
        std::rethrow_exception(uncaught);
    } catch (const std::bad_array_new_length &) {
        return false;
    } catch (const std::bad_alloc &) {
        return true;
    } catch (...) {
        return false;
    }
}

std::terminate_handler describe_and_abort;

// Runs before the user's globals are made, which can throw too.
__attribute__((constructor(101))) void watch_exceptions() {
    describe_and_abort = std::set_terminate([] {
        if (std::current_exception() && is_out_of_memory(std::current_exception())) {
            judge_note("out-of-memory");
        }
        describe_and_abort();
    });
}

} // namespace
