package sdktest

// unvariedInRequests gives, for each reason, patterns of the ways to fill a field that no generated case has.
var unvariedInRequests = map[string]string{
	"images, audio and files as content are out of scope": `*:OfImage *:OfImageURL *:OfInputImage *:OfInputAudio *:OfFile *:OfInputFile
		*.audio:present ChatCompletionNewParams.modalities:* ResponseNewParams.image:present DocumentBlockParamSourceUnion:* *:OfContainerUpload
		ToolResultBlockParamContentUnion:OfDocument TextCitationParamUnion:Of*Location ResponseOutputTextAnnotationUnionParam:Of*File*
		ResponseNewParams.include:*.image_url`,
	"stored state is out of scope": `*.container:present *.conversation:present *.previous_response_id:present ResponseNewParams.prompt:present
		ResponseNewParams.input:absent ResponseNewParams.model:absent DiagnosticsParam.* *.comparison_response_id:present *.background_options:present
		*:OfFileSearch *:OfFileSearchCall *:OfCompaction* ResponseNewParams.include:file_search_call.results`,
	"the API rejects a conversation, a turn or a choice that is empty": `*NewParams.messages:none *MessageParam.content:none *.OfArrayOfContentParts:none
		*.OfInputItem*List:none *.tool_calls:none *Allowed*Param.tools:none NamespaceToolParam.tools:none *.functions:none SearchResultBlockParam.content:none
		*.call_id:absent`,
	"a tool that is neither search, fetch nor function is offered once, in one version, and its calls are not varied": `ApplyPatchToolParam.* CodeExecutionTool*
		ComputerToolset* FunctionShellToolParam.* MemoryTool* ToolBash* ToolCodeInterpreter* ToolImageGeneration* ToolMcp* ToolSearchTool* ToolTextEditor*
		ToolUnionParam:OfCodeExecution* ToolUnionParam:OfTextEditor* ToolUnionParam:OfBrowser* ToolUnionParam:OfComputerUsePreview ToolUnionParam:OfToolSearch*
		ToolUnionParam:OfProgrammatic* ToolChoiceTypesParam.type:* *ToolChoiceUnion:OfMcpTool *ToolChoiceUnion:Of*Specific* *:Of*CodeExecutionToolResult
		*:OfToolSearchToolResult *:OfBrowserState *:OfToolReference *.toolset_name:present ServerToolUseBlockParam.name:* *CallerUnion:OfCodeExecution* CodeExecutionResult*
		ResponseInputItemUnionParam:Of*Call ResponseInputItemUnionParam:Of*Output ResponseInputItemUnionParam:OfMcp* *:OfProgram
		ResponseNewParams.include:code_interpreter_call.outputs *.allowed_callers:several *.allowed_callers:none *.caller:present`,
	"no story calls a tool that takes free text, one in a namespace, or one that runs on its own": `CustomToolParam.* ChatCompletionCustomToolCustomParam.*
		ResponseCustomToolCall* *:OfCustomToolChoice *ToolChoiceUnion:OfCustomTool NamespaceTool* *.namespace:present *.async:present *.async:true`,
	"the options of search and fetch are varied on the version that the contract names": `WebFetchTool2026* WebSearchTool2026* WebSearchPreviewTool*
		WebFetchURLSources*`,
	"it only spells out the default, or leaves out a detail of an option that is tried with it": `*.include_obfuscation:true
		ResponseNewParamsStreamOptions.include_obfuscation:absent *.disable_parallel_tool_use:false *.eager_input_streaming:false WebFetchTool2025*.strict:false
		WebSearchTool2025*.strict:false *JSONSchema*.strict:* *JSONSchemaParam.schema:absent *PromptCacheOptions.mode:absent *BreakpointParam.ttl:absent
		CitationsConfigParam.enabled:absent *.compact_threshold:absent *.retrieved_at:absent *OpenPageParam.url:absent`,
	"it is a further detail of a hint that a gateway may leave out": `*BlockParam.cache_control:present *.prompt_cache_breakpoint:present *Moderation.policy:present
		ReasoningParam.context:* ReasoningParam.mode:* ReasoningParam.generate_summary:present *.context_management:* *.input_examples:* *.access_programs:present
		ChatCompletionPrediction* Web*Tool2025*.defer_loading:true`,
	"the stories' answers do not have it, and a client sends back only what it got": `*.status:in_progress *.status:incomplete *ActionSearchParam.*:none
		ResponseOutputTextParam.logprobs:*`,
	"the list is tried with another length": `*DeveloperMessageParamContentUnion.OfArrayOfContentParts:one *ActionSearchParam.sources:one
		ResponseReasoningItemParam.content:* SearchResultBlockParam.content:several SystemMessageParam.content:several *FunctionCallOutputItemArray:none`,
	"not generated yet": `ResponseInputItemUnionParam:OfAdditionalTools ResponseInputItemUnionParam:OfConfigurationUpdate *.prewarm:present
		*FunctionCallOutputParam.id:present *FunctionCallOutputParam.name:present`,
}
