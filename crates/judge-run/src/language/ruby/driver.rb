# frozen_string_literal: true

# Calls a Ruby `solution` once, or runs a whole program. Usage: driver.rb SOURCE [SAMPLING_MILLISECONDS]

require 'json'
require_relative 'facts'
require_relative 'result'

# The user's top-level methods become methods of every object, so each call here names its receiver.
module JudgeDriver
  PATH = ARGV.shift
  SAMPLING_MILLISECONDS = ARGV.shift&.to_i
  IS_PROGRAM = ENV.key?('JUDGE_PROGRAM')
  # On Windows, processor time moves in steps of 16 ms.
  HAS_FINE_CLOCK = !RUBY_PLATFORM.match?(/mswin|mingw/)
  PROCESSOR_CLOCK = HAS_FINE_CLOCK ? Process::CLOCK_PROCESS_CPUTIME_ID : Process::CLOCK_MONOTONIC
  CLOCK = ENV.key?('JUDGE_TIMED') ? PROCESSOR_CLOCK : Process::CLOCK_MONOTONIC

  class << self
    def run
      [$stdout, $stderr].each { |stream| stream.binmode.sync = !IS_PROGRAM }
      code = compile
      IS_PROGRAM ? run_program(code) : call_solution(code)
    rescue SystemExit => e
      e.status
    rescue Exception => e # rubocop:disable Lint/RescueException
      Kernel.require_relative 'fault'
      Fault.report(e)
      1
    end

    private

    def compile
      RubyVM::InstructionSequence.compile_file(PATH)
    rescue SyntaxError => e
      $stderr.puts e.message
      Result.refuse('unparsable')
    end

    def run_program(code)
      $PROGRAM_NAME = PATH
      watching(code) { code.eval }
      0
    end

    def call_solution(code)
      Facts.watch_input
      arguments = JSON.parse(File.read('judge-input'))
      code.eval
      solution = solution_for(arguments.size) || Result.refuse('misdeclared')
      started = Process.clock_gettime(CLOCK, :nanosecond)
      answer = watching(code) { solution.call(*arguments) }
      Result.write(answer, Process.clock_gettime(CLOCK, :nanosecond) - started)
    end

    def solution_for(count)
      main = TOPLEVEL_BINDING.receiver
      return unless Kernel.instance_method(:respond_to?).bind_call(main, :solution, true)

      solution = Kernel.instance_method(:method).bind_call(main, :solution)
      kinds = solution.parameters.map(&:first)
      spare = count - kinds.count(:req)
      solution if spare >= 0 && (spare <= kinds.count(:opt) || kinds.include?(:rest))
    end

    def watching(code, &work)
      return work.call unless SAMPLING_MILLISECONDS

      Kernel.require_relative 'line_times'
      LineTimes.new(SAMPLING_MILLISECONDS).watch(code, &work)
    end
  end
end

# Only a thread's stack can be made large on every system.
Kernel.exit(Thread.new { JudgeDriver.run }.value)
