# frozen_string_literal: true

module JudgeDriver
  # Tells the judge what happened in a call.
  module Facts
    FILE = File.absolute_path('judge-facts')
    READERS = %i[gets getc getbyte read readline readlines readchar each each_line each_char].freeze

    def self.note(fact)
      File.binwrite(FILE, "#{fact}\n", mode: 'ab')
    end

    # A bare `gets` goes to ARGF.
    def self.watch_input
      was_read = false
      [$stdin, ARGF].product(READERS) do |input, reader|
        input.define_singleton_method(reader) do |*arguments, **options, &block|
          Facts.note('read-input') unless was_read
          was_read = true
          super(*arguments, **options, &block)
        end
      end
    end
  end
end
