package judge

// passReplyOn wants the reply of a served request to reach the client, as far as the client's API can express it.
func passReplyOn() Matcher { return newMatcher("pass the reply on", differencesFromSent) }
