# A motion that awaits an operator. An empty id withdraws the request.
string id
string skill
# What will happen: the target and the length of the route.
string summary
