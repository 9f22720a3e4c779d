def choose(state):
    return state.legal_moves()[0]
