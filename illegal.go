package chess

func (p *Position) refuse(m Move) error { return ErrIllegalMove }
