# frozen_string_literal: true

module JudgeDriver
  # Adds up the time that a call spends on each of the user's lines, as one sample a millisecond.
  # A sampling thread would not do: Ruby switches threads ten times a second, and only at a jump.
  class LineTimes
    EVENTS = %i[line call return b_call b_return].freeze
    LOOK_SECONDS = 0.01

    def initialize(milliseconds)
      @deadline = Process.clock_gettime(PROCESSOR_CLOCK) + (milliseconds / 1000.0)
      @seconds = Hash.new(0.0)
      @callers = []
      @line = 0
      @since = @looked = now
    end

    # Ends the process when its time is up.
    def watch(code, &work)
      trace = TracePoint.new(*EVENTS) do |point|
        ended = now
        @seconds[@line] += ended - @since
        follow(point)
        look_at_deadline(ended)
        @since = now
      end
      trace.enable(target: code, &work)
    ensure
      report
    end

    private

    def now
      Process.clock_gettime(Process::CLOCK_MONOTONIC)
    end

    def follow(point)
      case point.event
      when :line then @line = point.lineno
      when :call, :b_call then @callers.push(@line)
      else @line = @callers.pop || 0
      end
    end

    def look_at_deadline(time)
      return if time < @looked + LOOK_SECONDS

      @looked = time
      return if Process.clock_gettime(PROCESSOR_CLOCK) < @deadline

      report
      Process.exit!(0)
    end

    def report
      @seconds.each { |line, seconds| Facts.note("sample #{line} #{(seconds * 1000).round}") if line.positive? }
    end
  end
end
