# An operator's answer to an ApprovalRequest. It counts for that id only, and a later denial stops the motion.
string id
bool approved
# With `approved`, also approves the remaining motions of this task.
bool whole_task
