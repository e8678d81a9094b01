# frozen_string_literal: true

module JudgeDriver
  # Writes the result and ends the process, without waiting for the user's threads or `at_exit`.
  module Result
    FILE = File.absolute_path('judge-result')
    MAX_NESTING = 16
    SHOWN_CHARACTERS = 200

    class << self
      def refuse(reason)
        File.binwrite(FILE, "\n#{reason}\n")
        Process.exit!(0)
      end

      def write(answer, nanoseconds)
        File.open(FILE, 'wb') do |json|
          json.syswrite(' ')
          append(json, answer, 0)
          json.write("\n#{nanoseconds}\n")
        end
        Process.exit!(0)
      end

      private

      def append(json, value, nesting)
        return json.write(scalar(value)) unless value.is_a?(Array) && nesting < MAX_NESTING
        return json.write('[', value.join(','), ']') if value.all?(Integer)

        json.write('[')
        value.each_with_index do |item, index|
          json.write(',') if index.positive?
          append(json, item, nesting + 1)
        end
        json.write(']')
      end

      def scalar(value)
        case value
        when nil then 'null'
        when true, false, Integer, Float then value.to_s
        when Rational then (value.denominator == 1 ? value.to_i : value.to_f).to_s
        when String then quote(value)
        else "{\"\":#{quote(value.inspect[0, SHOWN_CHARACTERS])}}"
        end
      end

      # `chr` and `pack` give strings of bytes.
      def quote(text)
        JSON.generate(String.new(text, encoding: Encoding::UTF_8).scrub)
      end
    end
  end
end
