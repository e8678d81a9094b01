# frozen_string_literal: true

module JudgeDriver
  # Says where in the user's file an exception arose, and of what kind it is.
  module Fault
    # The first that fits the exception's class and its words decides.
    CAUSES = [
      [SystemStackError, //, 'deep-recursion'],
      [NoMemoryError, //, 'out-of-memory'],
      [ZeroDivisionError, //, 'division-by-zero'],
      [NoMethodError, /\Aundefined method \S+ for nil\b/, 'null-value'],
      [NoMethodError, //, 'other'],
      [NameError, /\A(undefined local variable|uninitialized constant)/, 'undefined-name'],
      [KeyError, /\Akey not found/, 'missing-key'],
      [StopIteration, /\Aiteration reached an end/, 'empty'],
      [IndexError, /\Aindex -?\d+ (outside of|too small for|out of)/, 'out-of-bounds'],
      [TypeError, /\Anil can't be coerced|\Ano implicit conversion (from|of) nil/, 'null-value'],
      [TypeError, /can't be coerced|\Ano implicit conversion/, 'wrong-type'],
      [ArgumentError, /\Acomparison of (\w+ with nil|NilClass with .*) failed/, 'null-value'],
      [ArgumentError, /\Ainvalid value for (Integer|Float)/, 'not-a-number'],
      [ArgumentError, /\Anegative (array size|argument)/, 'negative-size'],
      [RuntimeError, /\Acan't add a new key into hash during iteration/, 'changed-while-iterating']
    ].freeze
    FACTS = { SystemStackError => 'stack-overflow', NoMemoryError => 'out-of-memory',
              Errno::EACCES => 'denied', Errno::EPERM => 'denied' }.freeze
    SHOWN_FRAMES = 20
    # Enough to see several turns of a recursion.
    RECURSION_FRAMES = 200

    class << self
      def report(error)
        Facts.note(FACTS[error.class]) if FACTS.key?(error.class)
        frames = (error.backtrace || []).first(RECURSION_FRAMES).select { |frame| frame.start_with?(PATH) }
        Facts.note(describe(error, frames.map { |frame| frame.delete_prefix("#{PATH}:").to_i }))
        trace = frames.uniq.first(SHOWN_FRAMES).join("\n\tfrom ")
        STDERR.puts "#{error.message} (#{error.class})\n\tfrom #{trace}" # rubocop:disable Style/GlobalStdStream
      end

      private

      def describe(error, lines)
        words = error.message.scrub.lines.first.to_s.chomp
        cause = CAUSES.find { |kind, form, _| error.is_a?(kind) && form.match?(words) }&.last || 'other'
        line = cause == 'deep-recursion' ? recursive_line(lines) : lines.first
        "fault #{cause} #{line || 0} #{error.class}: #{words}"
      end

      # The commonest line. Of those that take turns, the last: a block follows its caller.
      def recursive_line(lines)
        counts = lines.drop(1).chunk(&:itself).map(&:first).tally
        counts = lines.drop(1).tally if counts.size == 1
        least = [3, *counts.values].max - 1
        counts.select { |_, count| count >= least }.keys.max
      end
    end
  end
end
