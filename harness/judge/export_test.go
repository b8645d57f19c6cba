package judge

// The two halves of the universal check of the reply.
var PassReplyOn, PassBeginningOn = passReplyOn, passBeginningOn
