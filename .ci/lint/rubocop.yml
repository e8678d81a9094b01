AllCops:
  TargetRubyVersion: 3.0
  NewCops: disable
  SuggestExtensions: false
Metrics/AbcSize:
  Max: 25
# `warn` prints nothing while warnings are off.
Style/StderrPuts:
  Enabled: false
