package sdktest

// notInStories has, by reason, a part of each mark that recordings show and no story gives.
var notInStories = map[string]string{
	"an error in a stream is a way to deliver a story, with the code that the fakes give it": "gemini:.error status=CANCELLED insufficient_quota",
	"no provider's entry has Gemini's own fetch":                                             "urlContextMetadata urlRetrievalStatus=",
	"only Gemini's first models gave a finish reason in every chunk":                         "finishReason>",
	"it repeats the request, and a story is told without knowing that": `response.tools[] :web_search. :web_search_preview. :approximate.
		response.instructions response.reasoning. response.metadata.`,
	"it is OpenAI's counter, and no provider's entry is OpenAI":                     "response.tool_usage",
	"it counts other tools than search":                                             "server_side_tool_usage_details.",
	"it is xAI's own price and its last pass's tokens, which a story does not know": "cost_in_usd_ticks context_details",
	"xAI has since given its searches an action":                                    "web_search_call.arguments web_search_call.call_id web_search_call.name",
}

// notInReplies has, by reason, patterns of what the SDKs' reply types allow and no story gives.
var notInReplies = map[string]string{
	"images, audio, video and documents are out of scope as content": `*:*IMAGE* *:Response*Audio* Response.image GroundingMetadata.image* MediaModality:*
		Part.*Metadata Part.audioTranscription Part.*Data Part.media* *:*PageLocation *:*ContentBlockLocation *:*SearchResultLocation CitationCharLocation.file_id`,
	"other tools are out of scope": `*:*CustomToolCall* *:*CodeExecutionToolResultBlock *:ContainerUploadBlock *:ToolSearchToolResultBlock Container.skills
		CodeExecutionToolResultBlockContentUnion.* ServerToolUseBlockName:* *:ServerToolCaller ToolUseBlockCallerUnion:* MessageDeltaEventDelta.container
		ResponseOutputItemUnion:* *:*AnnotationContainerFileCitation *:*AnnotationFileCitation *:*AnnotationFilePath *:ResponseCodeInterpreter*
		*:ResponseFileSearch* *:ResponseImageGen* *:ResponseMcp* *:ResponseShell* ResponseFunctionToolCall.namespace *:*CallerProgram
		Part.codeExecutionResult Part.executableCode GroundingChunk.* GroundingMetadata.google* GroundingMetadata.retrievalQueries
		GroundingMetadata.sourceFlaggingUris GroundingSupport.renderedParts ToolType:*`,
	"no provider's entry has Gemini's own fetch, or is OpenAI": "Candidate.urlContextMetadata Response.tool_usage",
	"batches and stored state are out of scope": `UsageServiceTier:batch ResponseStatus:* *:ResponseQueuedEvent *:ResponseCompaction* Response.prompt
		Candidate.continuationToken FinishReason:CONTINUATION`,
	"it repeats the request, and a story is told without knowing that": `Reasoning.* Reasoning*:* ResponseFormatTextConfigUnion:* ResponseTextConfigVerbosity:*
		ResponseTruncation:* ToolChoiceOptions:* ResponsePromptCacheRetention:* Response.prompt_cache_* Response.access_programs`,
	"it comes only when asked for, or under a contract of its own": `ChatCompletion*.moderation Candidate.logprobsResult Response.input_transformations
		UsageSpeed:fast *ServiceTier:fast *ServiceTier:ultrafast *ServiceTier:scale`,
	"it is Vertex's, or the SDK's own, and not in Gemini's API": `FunctionCall.partialArgs FunctionCall.willContinue CitationMetadata.citations TrafficType:*
		SafetyRating.overwrittenThreshold *:MODEL_ARMOR BlockedReason:JAILBREAK GenerateContentResponse.sdkHttpResponse Candidate.tokenCount`,
	"only a request has it, or it stands for no value": "Part.functionResponse Chat*ServiceTier:auto *:*UNSPECIFIED",
	"it is one more label in a field that stories give, and means the same to a gateway": `BlockedReason:* CacheMissReasonUnion:* Harm*:* ModelStage:*
		RefusalStopDetailsCategory:* ResponseErrorCode:* ResponseError.*`,
	"it answers a flaw of the request or the account, which no generated case has": "FinishReason:MISSING_THOUGHT_SIGNATURE FinishReason:PUP_LIMITED_DISABLED FinishReason:ESCALATION",
	"a story's thoughts are whole, even where the limit follows them":              "ResponseReasoningItemStatus:incomplete ResponseReasoningSummaryPartDoneEvent.status",
}
